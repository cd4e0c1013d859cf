// Runs work after a pause in the typing. Newer work cancels older, on the server too.

const PAUSE = 250; // milliseconds

export function latestOnly(onrefusal, result = document.querySelector(".result")) {
  const status = result.querySelector(".working");
  let controller, timer;

  function setBusy(busy) {
    result.setAttribute("aria-busy", busy);
    status.textContent = busy ? "Working…" : "";
  }

  return (work, pause = PAUSE) => {
    controller?.abort();
    clearTimeout(timer);
    const { signal } = (controller = new AbortController());
    setBusy(true);
    timer = setTimeout(async () => {
      try {
        await work(signal);
      } catch (refusal) {
        if (signal.aborted) return;
        if (!refusal.text) throw refusal;
        onrefusal(refusal);
      } finally {
        if (!signal.aborted) setBusy(false);
      }
    }, pause);
  };
}
