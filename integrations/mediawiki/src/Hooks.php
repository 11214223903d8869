<?php

namespace MediaWiki\Extension\SgfViewer;

/** Where MediaWiki calls the extension. Core's classes go untyped, since their namespaces differ between releases. */
class Hooks {
	private const TAGS = [ 'go', 'sgf' ];

	public static function onParserFirstCallInit( $parser ): void {
		foreach ( self::TAGS as $name ) {
			$parser->setHook(
				$name,
				static fn ( $text, $attributes, $parser ) => ( new Tag( $parser, $name, $attributes ) )->render( $text ?? '' )
			);
		}
		$coreFunction = $parser->setFunctionHook(
			'tag',
			static function ( $parser, $frame, $arguments ) use ( &$coreFunction ) {
				return $coreFunction( $parser, $frame, self::tagArguments( $parser, $frame, $arguments ) );
			},
			$parser::SFH_OBJECT_ARGS
		);
	}

	/**
	 * Parsoid and subst: first turn {{#tag:}} into a tag in wikitext. In that, a <nowiki> could not be told from
	 * a record's own words, so it is resolved beforehand.
	 */
	private static function tagArguments( $parser, $frame, array $arguments ): array {
		if ( $parser->getOutputType() !== $parser::OT_HTML && isset( $arguments[1] )
			&& in_array( strtolower( trim( $frame->expand( $arguments[0] ) ) ), self::TAGS, true )
		) {
			$arguments[1] = Markers::inWikitext( $parser, $frame->expand( $arguments[1] ) );
		}
		return $arguments;
	}

	/** A record is detected as plain text, which passes verification only under an extension known to be text. */
	public static function onMimeMagicInit( $analyzer ): void {
		$analyzer->addExtraTypes( 'application/x-go-sgf sgf' );
		$analyzer->addExtraInfo( 'application/x-go-sgf [TEXT]' );
	}

	/**
	 * The whole of the ResourceLoader module. It fetches the script as a static file, because the minifier
	 * does not know its syntax. Unlike a tag in the head, a module also reaches live previews.
	 */
	public static function scriptLoader( $context, $config ): string {
		$version = hash_file( 'crc32b', __DIR__ . '/../sgf-viewer.js' );
		$url = $config->get( 'ExtensionAssetsPath' ) . "/SgfViewer/sgf-viewer.js?$version";
		// getScript would run it as inline text, which cannot find sgf-review.js beside itself.
		return 'mw.loader.load(' . json_encode( $url ) . ');';
	}
}
