<?php
// Lets .sgf files into the media library.

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

const MIME_TYPE = 'application/x-go-sgf';

function allow_sgf_uploads( array $types ): array {
	return $types + [ 'sgf' => MIME_TYPE ];
}

/**
 * PHP detects a record as some kind of text, which WordPress refuses as a mismatch. So its first bytes decide.
 * No browser takes a file that starts like a record for HTML, even from a server that names no type.
 */
function verify_sgf_upload( array $verdict, $path, $name, $allowed_types ): array {
	if ( wp_check_filetype( $name, $allowed_types )['type'] !== MIME_TYPE || ! is_readable( $path ) ) {
		return $verdict;
	}
	$start     = preg_replace( '/^\xEF\xBB\xBF/', '', file_get_contents( $path, false, null, 0, 1024 ) );
	$is_record = preg_match( RECORD_STARTS['sgf'], $start );
	return [
		'ext'  => $is_record ? 'sgf' : false,
		'type' => $is_record ? MIME_TYPE : false,
	] + $verdict;
}
