<?php
// An automatic excerpt has a post's words, and none of its records.

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

function is_making_excerpt(): bool {
	return doing_filter( 'get_the_excerpt' );
}

/** WordPress would strip all the words from [sgf file=1] to the next [/sgf]. Ours render as nothing instead. */
function keep_shortcodes_for_excerpt( array $tags_to_strip ): array {
	return is_making_excerpt() ? array_diff( $tags_to_strip, TAGS ) : $tags_to_strip;
}
