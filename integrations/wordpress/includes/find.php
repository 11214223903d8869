<?php
// Finds the shortcodes in a post as it was saved. WordPress's own search takes the move B[go] for one, and lets
// [sgf file=1] run on to the next [/sgf].

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

/** What the editors put into text that is typed or pasted. Any other markup is part of the record. */
const EDITOR_MARKUP = '<!-- /?wp:.*?-->|</?(?:a|br|code|div|em|p|pre|span|strong)(?:\s+[\w-]+="[^"]*")*\s*/?>';

const TAGS = [ 'go', 'sgf' ];

/** Comments, elements whose text is code or a record of their own, and tags with their attributes. */
const NOT_PROSE = '<!--.*?-->|<(?<element>script|style|textarea|sgf-viewer|sgf-diagram|sgf-editor)[\s>].*?</\k<element>\s*>'
	. '|<[a-z](?:=\s*"[^"]*"|=\s*\'[^\']*\'|[^<>])*+>';

const OPENING = '~(?i:' . NOT_PROSE . ')(*SKIP)(*FAIL)|\[(?<tag>go|sgf)(?=[\s/\]])(?<words>[^\[\]]*)\]~s';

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

/** Whether the text has anything that WordPress would take for one of our shortcodes. */
function mentions_shortcode( string $html ): bool {
	return (bool) preg_match( '~\[(go|sgf)(?![\w-])~', $html );
}

/** Whether a second pair of brackets escapes this stretch, as in [[go]], and is no index, as in steps[[go]]. */
function is_escaped( string $html, int $start, int $end ): bool {
	$before = substr( $html, max( 0, $start - 2 ), min( 2, $start ) );
	return substr( $html, $end, 1 ) === ']' && preg_match( '~(^|[^\w)\]])\[$~', $before );
}

/**
 * Replaces each shortcode with `$replace( $tag, $attributes, $opening, $body, $closing )`, whose last three
 * arguments are its HTML, in order. One that is escaped goes to `$unescape`, without the outer brackets.
 * What only looks like a shortcode is left as it is.
 */
function replace_shortcodes( string $html, callable $replace, ?callable $unescape = null ): string {
	if ( ! mentions_shortcode( $html ) ) {
		return $html;
	}
	$result = '';
	$done   = 0;
	$end    = 0;
	while ( preg_match( OPENING, $html, $match, PREG_OFFSET_CAPTURE, $end ) ) {
		[ $opening, $start ] = $match[0];

		$tag        = $match['tag'][0];
		$attributes = named_attributes( shortcode_parse_atts( typed_text( preg_replace( '~/$~', '', $match['words'][0] ) ) ) );
		$closing    = "[/$tag]";
		$body_start = $start + strlen( $opening );
		$body_end   = strpos( $html, $closing, $body_start );
		$body       = $body_end === false ? '' : substr( $html, $body_start, $body_end - $body_start );
		$text       = trim( typed_text( $body ) );
		$has_file   = isset( $attributes['file'] ) || isset( $attributes['src'] );
		$has_body   = $body_end !== false && ( $text === '' || ( ! $has_file && preg_match( RECORD_STARTS[ $tag ], $text ) ) );
		$is_quoted  = $body_end !== false && ! mentions_shortcode( $body ) && is_escaped( $html, $start, $body_end + strlen( $closing ) );
		if ( ! $has_body && ! $is_quoted ) {
			$body    = '';
			$closing = '';
		}
		$end = $body_start + strlen( $body . $closing );

		if ( is_escaped( $html, $start, $end ) ) {
			if ( $unescape ) {
				$result .= substr( $html, $done, $start - 1 - $done ) . $unescape( $opening . $body . $closing );
				$done    = ++$end;
			}
		} elseif ( $has_body || $has_file ) {
			$result .= substr( $html, $done, $start - $done ) . $replace( $tag, $attributes, $opening, $body, $closing );
			$done    = $end;
		}
	}
	return $result . substr( $html, $done );
}
