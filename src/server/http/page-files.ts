import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

export type PageFiles = (request: IncomingMessage, response: ServerResponse, onMissing: () => void) => void;

/** sirv lists the folder once and serves nothing else, so no path can reach another file. */
export function pageFiles(folder: string): PageFiles {
  const serve = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      const isNamedByHash = path.startsWith('/assets/');
      response.setHeader('cache-control', isNamedByHash ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response, onMissing) => {
    // sirv throws at a range that runs backwards, and no file of the page is large enough to need one.
    delete request.headers.range;
    // It neither closes a file whose download is dropped, nor expects one that a new build has removed.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      if (response.destroyed) file.destroy();
      else response.once('close', () => file.destroy());
    });
    serve(request, response, onMissing);
  };
}
