<?php
// Finds the shortcodes in a post as it was saved. WordPress's own search takes the move B[go] for one, and lets
// [sgf file=1] run on to the next [/sgf].

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

/** What the editors put into text that is typed or pasted. Any other markup is part of the record. */
const EDITOR_MARKUP = '<!-- /?wp:.*?-->|</?(?:a|br|code|div|em|p|pre|span|strong)(?:\s+[\w-]+="[^"]*")*\s*/?>';

/** An opening shortcode that is not inside a tag or comment, nor escaped as [[go]]. */
const OPENING = '~(?:<!--.*?-->|<[a-z][^<>]*>)(*SKIP)(*FAIL)|(?<!\[)\[(go|sgf)(?=[\s/\]])([^\[\]]*)\]~s';

const RECORD_STARTS = [
	'go'  => '/^[\s>]*\$\$/',
	'sgf' => '/^\s*\(\s*(;|[A-Z]+\[)/',
];

/** The text that the author typed, from the HTML that an editor made of it. */
function typed_text( string $html ): string {
	// A paragraph's end is one line break, since Enter starts a new paragraph for each row of a diagram.
	$text = preg_replace( '~<br\s*/?>\r?\n?|</p>(?:\s|<!-- /?wp:.*?-->)*~', "\n", $html );
	$text = preg_replace( '~' . EDITOR_MARKUP . '~', '', $text );
	$text = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	return trim( str_replace( [ "\u{a0}", "\r\n" ], [ ' ', "\n" ], $text ), "\n" );
}

/** By name. A flag, such as `figures`, has an empty value. */
function named_attributes( $parsed ): array {
	$named = [];
	foreach ( $parsed ?: [] as $name => $value ) {
		$named += is_int( $name ) ? [ strtolower( $value ) => '' ] : [ $name => $value ];
	}
	return $named;
}

/**
 * Replaces each shortcode with `$replace( $tag, $attributes, $opening, $body, $closing )`, whose last three
 * arguments are its HTML, in order. `$attributes` is null for an opening that only looks like a shortcode.
 */
function replace_shortcodes( string $html, callable $replace ): string {
	if ( strpos( $html, '[go' ) === false && strpos( $html, '[sgf' ) === false ) {
		return $html;
	}
	$result = '';
	$done   = 0;
	while ( preg_match( OPENING, $html, $match, PREG_OFFSET_CAPTURE, $done ) ) {
		[ [ $opening, $start ], [ $tag ], [ $words ] ] = $match;

		$attributes = named_attributes( shortcode_parse_atts( typed_text( preg_replace( '~/$~', '', $words ) ) ) );
		$closing    = "[/$tag]";
		$body_start = $start + strlen( $opening );
		$body_end   = strpos( $html, $closing, $body_start );
		$body       = $body_end === false ? '' : substr( $html, $body_start, $body_end - $body_start );
		$text       = trim( typed_text( $body ) );
		$has_file   = isset( $attributes['file'] ) || isset( $attributes['src'] ) || isset( $attributes['packed'] );
		$has_body   = $body_end !== false && ( $text === '' || ( ! $has_file && preg_match( RECORD_STARTS[ $tag ], $text ) ) );
		if ( ! $has_body ) {
			$body = $closing = '';
		}

		$result .= substr( $html, $done, $start - $done );
		$result .= $replace( $tag, $has_body || $has_file ? $attributes : null, $opening, $body, $closing );
		$done    = $body_start + strlen( $body . $closing );
	}
	return $result . substr( $html, $done );
}
