/** Work that the engine does a few milliseconds at a time. */
export interface Job {
  work(milliseconds: number): boolean;
}

export interface Watch<Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const SLICE_MS = 12;

/** Lets the page draw and take input. Unlike a timer, a message is not delayed in a hidden tab. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export async function workInSlices<Progress>(
  job: Job,
  progress: () => Progress,
  { signal, onProgress }: Watch<Progress> = {},
): Promise<void> {
  while (!job.work(SLICE_MS)) {
    onProgress?.(progress());
    await breathe();
    signal?.throwIfAborted();
  }
}
