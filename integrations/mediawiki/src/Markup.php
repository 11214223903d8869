<?php

namespace MediaWiki\Extension\SgfViewer;

/** HTML that the parser's later passes leave alone. */
class Markup {
	/**
	 * A tag's output is still searched for lists, paragraphs, `-{ }-` and strip markers. All of those are made
	 * of line breaks and punctuation, so these become character references. Control characters have none.
	 */
	public static function escape( string $text ): string {
		return preg_replace_callback(
			'/[^a-zA-Z0-9 .,\x80-\xff]/',
			static fn ( $match ) => '&#' . ord( $match[0] ) . ';',
			preg_replace( '/[\x00-\x08\x0b-\x1f\x7f]/', '', $text )
		);
	}

	public static function element( string $name, array $attributes, string $html ): string {
		$written = '';
		foreach ( $attributes as $attribute => $value ) {
			$written .= " $attribute=\"" . self::escape( $value ) . '"';
		}
		return "<$name$written>$html</$name>";
	}
}
