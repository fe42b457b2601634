// The script of the sandbox's frame. It stands between the page and the cells' worker, since only
// a script of the worker's own origin can stop it.
import { Python } from "./python.js";

self.onmessage = ({ data: script, source, ports }) => {
  if (source !== parent) return;
  const [page] = ports;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const python = new Python(worker, (reply) => page.postMessage(reply));
  page.onmessage = ({ data: job }) => {
    if (job.do === "stop") python.stop();
    else python.ask(job).catch((error) => page.postMessage({ id: job.id, error: error.message }));
  };
};
