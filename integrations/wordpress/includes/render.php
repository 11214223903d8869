<?php
// Makes an element of a shortcode.

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

const PASSED_ATTRIBUTES = [
	'coordinate-style', 'coordinates', 'crop', 'encoding', 'figures', 'game-index', 'hide-result',
	'id', 'lang', 'library', 'mode', 'move', 'moves', 'network', 'numbers', 'orientation', 'panels', 'path',
	'readonly', 'refresh', 'remember', 'shuffle', 'sound', 'theme', 'variations', 'vary', 'wheel', 'wiki',
];

const RENDER_SHORTCODE = __NAMESPACE__ . '\render_shortcode';

function render_shortcode( $parsed, $body, string $tag ): string {
	return render( $tag, [ 'source' => typed_text( (string) $body ) ] + named_attributes( $parsed ) );
}

function render_packed( $parsed ): string {
	return render( $parsed['tag'] ?? '', unpack_attributes( $parsed['hex'] ?? '' ) );
}

function render( string $tag, array $attributes ): string {
	if ( is_making_excerpt() ) {
		return '';
	}
	if ( isset( $attributes['file'] ) ) {
		$html = show_attachment( $tag, $attributes );
	} elseif ( isset( $attributes['src'] ) ) {
		$html = show_url( $tag, $attributes, $attributes['src'] );
	} else {
		$html = show_text( $tag, $attributes, $attributes['source'] ?? '' );
	}
	// In a paragraph, the <pre> would end both it and the element. This ends the paragraph first.
	return element( 'div', [ 'class' => 'wp-sgf-viewer' ], $html );
}

function show_attachment( string $tag, array $attributes ): string {
	$id = ctype_digit( $attributes['file'] ) ? (int) $attributes['file'] : 0;
	if ( ! $id || get_post_mime_type( $id ) !== MIME_TYPE ) {
		/* translators: %s: what the author gave as `file` */
		return error( sprintf( __( 'The media library has no SGF file with the ID “%s”.', 'sgf-viewer' ), $attributes['file'] ) );
	}
	return show_url( $tag, $attributes, (string) wp_get_attachment_url( $id ) );
}

function show_url( string $tag, array $attributes, string $address ): string {
	$url = esc_url_raw( $address, [ 'http', 'https' ] );
	if ( $url === '' ) {
		return error( __( 'The address of a Go record must start with http://, https:// or /.', 'sgf-viewer' ) );
	}
	$name   = wp_basename( (string) wp_parse_url( $url, PHP_URL_PATH ) ) ?: $url;
	$poster = element( 'a', [ 'slot' => 'poster', 'href' => $url ], escape( $name ) );
	return board( $tag, $attributes, [ 'src' => $url ], $poster );
}

function show_text( string $tag, array $attributes, string $text ): string {
	if ( trim( $text ) === '' ) {
		return error( __( 'This shortcode needs a Go record: put its text inside, or give file or src.', 'sgf-viewer' ) );
	}
	// SGF is not for reading, and would give a problem's answer away.
	$poster = $tag === 'go'
		? element( 'pre', [ 'slot' => 'poster' ], escape( $text ) )
		: element( 'p', [ 'slot' => 'poster' ], escape( __( 'This Go record needs JavaScript to be shown.', 'sgf-viewer' ) ) );
	return board( $tag, $attributes, [ 'source' => $text ], $poster );
}

/** The loader is a module, which WordPress cannot enqueue as one before 6.5. */
function as_module_script( string $tag, string $handle, string $src ): string {
	return $handle === 'sgf-viewer'
		? wp_get_script_tag( [ 'type' => 'module', 'src' => wp_specialchars_decode( $src ), 'id' => 'sgf-viewer-js' ] )
		: $tag;
}

function board( string $tag, array $attributes, array $record, string $poster ): string {
	$version = file_get_contents( dirname( PLUGIN_FILE ) . '/assets/version.txt' );
	wp_enqueue_script( 'sgf-viewer', plugins_url( 'assets/auto.js', PLUGIN_FILE ), [], $version, true );

	$passed     = array_intersect_key( $attributes, array_flip( PASSED_ATTRIBUTES ) );
	$is_diagram = $tag === 'go' || isset( $passed['moves'] ) || isset( $passed['figures'] );
	return element( $is_diagram ? 'sgf-diagram' : 'sgf-viewer', $passed + $record, $poster );
}

function error( string $message ): string {
	return element( 'strong', [ 'class' => 'error' ], escape( $message ) );
}

function element( string $name, array $attributes, string $html ): string {
	$written = '';
	foreach ( $attributes as $attribute => $value ) {
		$written .= " $attribute=\"" . escape( $value ) . '"';
	}
	return "<$name$written>$html</$name>";
}

/**
 * Stricter than esc_attr(), which lets entities through, and the punctuation that later filters act on.
 * In hex, because do_shortcode() turns &#91; back into a bracket.
 */
function escape( string $text ): string {
	return preg_replace_callback( '/[^a-zA-Z0-9 ,\x80-\xff]/', fn ( $match ) => sprintf( '&#x%X;', ord( $match[0] ) ), $text );
}
