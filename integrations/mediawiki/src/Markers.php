<?php

namespace MediaWiki\Extension\SgfViewer;

/** Through {{#tag:}}, a <nowiki> or another tag arrives as a strip marker. Only the first kind is text. */
class Markers {
	/** Resolves them while the parser makes HTML, when a marker stands for its tag's output. */
	public static function inHtml( $parser, string $text ): string {
		$stripState = $parser->getStripState();
		return $stripState->killMarkers( $stripState->replaceNoWikis( $text, 'html_entity_decode' ) );
	}

	/** Resolves them while the parser only expands templates, when a marker stands for the tag as it was typed. */
	public static function inWikitext( $parser, string $text ): string {
		return preg_replace_callback(
			'/' . $parser::MARKER_PREFIX . '.*?' . $parser::MARKER_SUFFIX . '/',
			static function ( $marker ) use ( $parser ) {
				$tag = $parser->getStripState()->unstripBoth( $marker[0] );
				$isText = preg_match( '~^<nowiki[^>]*>(.*)</nowiki\s*>$~is', $tag, $match );
				return $isText ? html_entity_decode( $match[1] ) : '';
			},
			$text
		);
	}
}
