<?php

namespace MediaWiki\Extension\SgfViewer;

use MediaWiki\MediaWikiServices;

/** One use of <go> or <sgf>. */
class Tag {
	/** Without `src` or an address in `network`, so that a page cannot make its readers fetch from another site. */
	private const PASSED_ATTRIBUTES = [
		'coordinate-style', 'coordinates', 'crop', 'encoding', 'figures', 'game-index', 'hide-result',
		'id', 'lang', 'library', 'mode', 'move', 'moves', 'numbers', 'orientation', 'panels', 'path', 'readonly',
		'remember', 'shuffle', 'sound', 'theme', 'variations', 'vary', 'wheel',
	];

	private $parser;
	private string $name;
	private array $attributes;

	public function __construct( $parser, string $name, array $attributes ) {
		$this->parser = $parser;
		$this->name = $name;
		$this->attributes = array_map( static fn ( $value ) => Markers::inHtml( $parser, $value ), $attributes );
	}

	public function render( string $text ): string {
		$fileName = trim( $this->attributes['file'] ?? '' );
		$html = $fileName === '' ? $this->showText( Markers::inHtml( $this->parser, $text ) ) : $this->showFile( $fileName );
		// The parser takes an unknown element for inline, and would put it in a paragraph, which a <pre> ends.
		return Markup::element( 'div', [ 'class' => 'mw-sgf-viewer' ], $html );
	}

	private function showText( string $text ): string {
		if ( trim( $text ) === '' ) {
			return $this->error( $this->message( 'sgfviewer-empty' ) );
		}
		$text = trim( $text, "\r\n" );
		// SGF is not for reading, and would give a problem's answer away.
		$poster = $this->name === 'go'
			? Markup::element( 'pre', [ 'slot' => 'poster' ], Markup::escape( $text ) )
			: Markup::element( 'p', [ 'slot' => 'poster' ], $this->message( 'sgfviewer-needs-script' ) );
		return $this->board( [ 'source' => $text ], $poster );
	}

	private function showFile( string $fileName ): string {
		$titles = MediaWikiServices::getInstance()->getTitleFactory();
		$title = $titles->newFromText( $fileName, NS_FILE );
		if ( !$title || !$title->inNamespace( NS_FILE ) ) {
			return $this->error( $this->message( 'sgfviewer-bad-name', $fileName ) );
		}
		// This registers the use even of a missing file, so that uploading it refreshes the page.
		[ $file ] = $this->parser->fetchFileAndTitle( $title );
		if ( !$file ) {
			$this->parser->addTrackingCategory( 'broken-file-category' );
			$url = $titles->makeTitle( NS_SPECIAL, 'Upload' )->getLocalURL( [ 'wpDestFile' => $title->getDBkey() ] );
			$link = Markup::element( 'a', [ 'class' => 'new', 'href' => $url ], $this->message( 'sgfviewer-upload' ) );
			return $this->error( $this->message( 'sgfviewer-missing', $title->getText() ) . " $link" );
		}
		// A new version of a file keeps its address, and browsers would go on showing the old one.
		$url = wfAppendQuery( $file->getUrl(), $file->getTimestamp() );
		$poster = Markup::element( 'a', [ 'slot' => 'poster', 'href' => $url ], Markup::escape( $title->getText() ) );
		return $this->board( [ 'src' => $url ], $poster );
	}

	private function board( array $record, string $poster ): string {
		$this->parser->getOutput()->addModules( [ 'ext.sgfViewer' ] );
		$passed = array_intersect_key( $this->attributes, array_flip( self::PASSED_ATTRIBUTES ) );
		if ( isset( $this->attributes['network'] ) ) {
			$passed['network'] = '';
		}
		if ( $this->name === 'go' || isset( $passed['moves'] ) || isset( $passed['figures'] ) ) {
			return Markup::element( 'sgf-diagram', $passed + $record + [ 'wiki' => self::pagePrefix() ], $poster );
		}
		return Markup::element( 'sgf-viewer', $passed + $record, $poster );
	}

	/** What goes before a page's name to make its address. An article path with a suffix has no such thing. */
	private static function pagePrefix(): string {
		$config = MediaWikiServices::getInstance()->getMainConfig();
		[ $prefix, $suffix ] = explode( '$1', $config->get( 'ArticlePath' ), 2 );
		return $suffix === '' ? $prefix : $config->get( 'Script' ) . '?title=';
	}

	private function error( string $html ): string {
		return Markup::element( 'strong', [ 'class' => 'error' ], $html );
	}

	/** As HTML, in the page's language, because the output is cached for every reader. */
	private function message( string $key, string ...$values ): string {
		$message = wfMessage( $key )->plaintextParams( ...$values )->inLanguage( $this->parser->getTargetLanguage() );
		return Markup::escape( $message->text() );
	}
}
