<?php
/**
 * Plugin Name: SGF Viewer
 * Description: Shows Go diagrams, games and problems with the [go] and [sgf] shortcodes.
 * Version: 0.1.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: sgf-viewer
 * Update URI: false
 */

namespace SgfViewer;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE     = __FILE__;
const CONTENT_FILTERS = [ 'the_content', 'widget_text_content', 'widget_block_content' ];

require __DIR__ . '/includes/excerpts.php';
require __DIR__ . '/includes/find.php';
require __DIR__ . '/includes/lookalikes.php';
require __DIR__ . '/includes/protect.php';
require __DIR__ . '/includes/render.php';
require __DIR__ . '/includes/uploads.php';

add_shortcode( 'go', RENDER_SHORTCODE );
add_shortcode( 'sgf', RENDER_SHORTCODE );
add_shortcode( PACKED_TAG, __NAMESPACE__ . '\render_packed' );

foreach ( CONTENT_FILTERS as $sgf_viewer_filter ) {
	// Embeds, at 8, are the first of WordPress's own filters to rewrite the text.
	add_filter( $sgf_viewer_filter, __NAMESPACE__ . '\pack_shortcodes', 7 );
	// Blocks, earlier at 9, bring in the text of synced patterns.
	add_filter( $sgf_viewer_filter, __NAMESPACE__ . '\pack_shortcodes', 9 );
	add_filter( $sgf_viewer_filter, __NAMESPACE__ . '\suspend_shortcodes', 9 );
	add_filter( $sgf_viewer_filter, __NAMESPACE__ . '\resume_shortcodes', PHP_INT_MAX );
}
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_match', 10, 4 );
add_filter( 'render_block_data', __NAMESPACE__ . '\pack_block' );
add_filter( 'content_save_pre', __NAMESPACE__ . '\escape_records_for_saving', 9 );
add_filter( 'strip_shortcodes_tagnames', __NAMESPACE__ . '\keep_shortcodes_for_excerpt' );

add_filter( 'script_loader_tag', __NAMESPACE__ . '\as_module_script', 10, 3 );

add_filter( 'upload_mimes', __NAMESPACE__ . '\allow_sgf_uploads' );
add_filter( 'wp_check_filetype_and_ext', __NAMESPACE__ . '\verify_sgf_upload', 10, 4 );
