// One process runs every file, so that they share a browser.
import "./editing.mjs";
import "./controls.mjs";
import "./files.mjs";
import "./links.mjs";
import "./pictures.mjs";
import "./runs.mjs";
import "./page.mjs";
