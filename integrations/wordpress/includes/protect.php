<?php
// Keeps a record as it was typed, through the filters that run when a post is saved and when it is shown.

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

const PACKED_TAG = 'sgf_viewer_packed';

/** Turns each shortcode into one word of hex digits, in which no filter finds a dash, a quote or a line to change. */
function pack_shortcodes( $html ): string {
	$pack = fn ( $tag, $attributes, $opening, $body ) =>
		'[' . PACKED_TAG . " tag=$tag hex=" . bin2hex( wp_json_encode( [ 'source' => typed_text( $body ) ] + $attributes ) ) . ' /]';
	return replace_shortcodes( (string) $html, $pack, fn ( $shortcode ) => '&#x5B;' . substr( $shortcode, 1 ) );
}

/** An author can type the packed form too, so what comes out is trusted no more than any attribute. */
function unpack_attributes( string $packed ): array {
	$is_hex = ctype_xdigit( $packed ) && strlen( $packed ) % 2 === 0;
	return array_filter( (array) json_decode( $is_hex ? hex2bin( $packed ) : '', true ), 'is_string' );
}

/** A synced pattern's text is not in the post, and a Shortcode block would add paragraphs to it as it is rendered. */
function pack_block( array $block ): array {
	if ( $block['blockName'] === 'core/shortcode' && array_filter( CONTENT_FILTERS, 'doing_filter' ) ) {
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
