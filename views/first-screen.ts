export const WAITING_SCRIPTS_ID = 'waiting-scripts';

/** A picture may never come, and a tab in the background is not painted. */
const LONGEST_WAIT_MS = 2000;

/**
 * The inline script of a page that opens with a picture. Until that picture and the font are on screen, the page's
 * modules wait in a template: even at low priority they would take most of a slow connection. For as long, the class
 * `first-screen` lets styles hold back other pictures.
 */
export const FIRST_SCREEN =
  `{const c=document.documentElement.classList;c.add('first-screen');` +
  `const end=()=>{c.remove('first-screen');` +
  `const t=document.getElementById('${WAITING_SCRIPTS_ID}');t?.replaceWith(t.content.cloneNode(true))};` +
  `addEventListener('DOMContentLoaded',()=>setTimeout(end,${LONGEST_WAIT_MS}));` +
  `addEventListener('load',()=>new PerformanceObserver(end).observe({type:'paint',buffered:true}))}`;
