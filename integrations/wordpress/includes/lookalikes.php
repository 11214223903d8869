<?php
// Keeps WordPress from acting on what only looks like our shortcodes, such as W[go] in a record or steps[go] in a script.

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

function is_our_shortcode( string $tag ): bool {
	return ( $GLOBALS['shortcode_tags'][ $tag ] ?? null ) === RENDER_SHORTCODE;
}

/** For each content filter that is running, the tags that it has set aside. One post can show another. */
function suspended_tags(): \SplStack {
	static $stack;
	return $stack ??= new \SplStack();
}

/** By now the real shortcodes are packed. While a tag is registered, WordPress rewrites even attributes that have it. */
function suspend_shortcodes( $html ) {
	$tags = mentions_shortcode( (string) $html ) ? array_filter( TAGS, __NAMESPACE__ . '\is_our_shortcode' ) : [];
	array_map( 'remove_shortcode', $tags );
	suspended_tags()->push( $tags );
	return $html;
}

function resume_shortcodes( $html ) {
	foreach ( suspended_tags()->isEmpty() ? [] : suspended_tags()->pop() as $tag ) {
		add_shortcode( $tag, RENDER_SHORTCODE );
	}
	return $html;
}

/** Where a theme calls do_shortcode() itself, nothing is packed, so what WordPress has matched is searched again. */
function render_match( $output, string $tag, $parsed, array $match ) {
	if ( $output !== false || ! is_our_shortcode( $tag ) ) {
		return $output;
	}
	$render = fn ( $tag, $attributes, $opening, $body ) => render( $tag, [ 'source' => typed_text( $body ) ] + $attributes );
	return replace_shortcodes( $match[0], $render );
}
