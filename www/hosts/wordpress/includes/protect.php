<?php
// Keeps a record as it was typed, through the filters that run when a post is saved and when it is shown.

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

/** Turns each shortcode into one word of hex digits, in which no filter finds a dash, a quote or a line to change. */
function pack_shortcodes( $html ): string {
	return replace_shortcodes(
		(string) $html,
		function ( $tag, $attributes, $opening, $body, $closing ) {
			if ( $attributes === null ) {
				return '&#x5B;' . substr( $opening, 1 );
			}
			if ( isset( $attributes['packed'] ) ) {
				return $opening . $body . $closing;
			}
			return "[$tag packed=" . bin2hex( wp_json_encode( [ 'source' => typed_text( $body ) ] + $attributes ) ) . ' /]';
		}
	);
}

/** An author can type `packed` too, so what comes out is trusted no more than any attribute. */
function unpack_attributes( string $packed ): array {
	$is_hex = ctype_xdigit( $packed ) && strlen( $packed ) % 2 === 0;
	return array_filter( (array) json_decode( $is_hex ? hex2bin( $packed ) : '', true ), 'is_string' );
}

/** A reusable block's text is not in the post, and appears only while blocks are rendered. */
function pack_block( array $block ): array {
	if ( in_array( $block['blockName'], [ 'core/paragraph', 'core/shortcode' ], true ) && doing_filter( 'the_content' ) ) {
		$block['innerContent'] = array_map( fn ( $html ) => $html ? pack_shortcodes( $html ) : $html, $block['innerContent'] );
	}
	return $block;
}

/** For those who may not post HTML, WordPress deletes from a `<` to the next `>`, with all the moves in between. */
function escape_records_for_saving( $slashed ) {
	if ( ! is_string( $slashed ) || ! has_filter( 'content_save_pre', 'wp_filter_post_kses' ) ) {
		return $slashed;
	}
	$escape = fn ( $tag, $attributes, $opening, $body, $closing ) =>
		$opening . preg_replace( '~(?!' . EDITOR_MARKUP . ')<~', '&lt;', $body ) . $closing;
	return wp_slash( replace_shortcodes( wp_unslash( $slashed ), $escape ) );
}
