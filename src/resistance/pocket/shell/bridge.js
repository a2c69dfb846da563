// The first script of every page in the frame.
if (parent !== window) parent.dispatchEvent(new CustomEvent("framed", { detail: window }));
