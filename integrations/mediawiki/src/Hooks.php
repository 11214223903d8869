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
	 * The whole of the ResourceLoader module. It adds the viewer's loader as a module script, which ResourceLoader
	 * cannot serve itself. Unlike a tag in the head, this also reaches live previews.
	 */
	public static function scriptLoader( $context, $config ): string {
		$version = file_get_contents( __DIR__ . '/../assets/version.txt' );
		$url = $config->get( 'ExtensionAssetsPath' ) . "/SgfViewer/assets/auto.js?$version";
		$script = json_encode( [ 'type' => 'module', 'src' => $url ] );
		return "document.head.append( Object.assign( document.createElement( 'script' ), $script ) );";
	}
}
