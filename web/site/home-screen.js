// Keeping the site and its storage on the device.
import { keep, recall } from "./kept.js";
import { notify } from "./notices.js";

const SAFARI =
  "Safari erases your games and progress after seven days without a visit. To keep them, choose " +
  "Share → Add to Home Screen (on a Mac, Add to Dock). Progress → Your record moves them there.";

let hasAsked = false;

// Once there is something to lose. Firefox asks the visitor, so this should not come sooner.
export function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (navigator.vendor.startsWith("Apple") && !isInstalled && !recall("told of Safari")) {
    notify(SAFARI, "OK", () => keep("told of Safari", "yes"));
  }
}
