/** The `code` of an error from Node, such as "ENOENT". */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder. Check the path.',
  ENOTDIR: 'A part of this path is a file, not a folder. Check the path.',
  EEXIST: 'A file of this name is in the way. Check the path.',
  EISDIR: 'This is a folder. Name a file.',
  EACCES: 'Permission is denied. Check its owner and its mode.',
  EPERM: 'Permission is denied. Check its owner and its mode.',
  EROFS: 'Its disk is read-only.',
  ENOSPC: 'Its disk is full.',
  ELOOP: 'Its links go round in a circle.',
  ENAMETOOLONG: 'Its name is too long.',
};

/** Why a file could not be used, as a sentence that follows the file's name. */
export function fileFault(error: unknown): string {
  const code = errorCode(error);
  return FILE_FAULTS[code ?? ''] ?? `It could not be used (${code ?? String(error)}).`;
}
