// Files, from a drop or a picker. A dropped folder gives all that is in it.
import { inNaturalOrder, isHidden } from "../../core/file-names.js";

/** A name has the folders that the file was in, where those were chosen too. */
export type NamedFile = { name: string; read(): Promise<Blob> };

export function named(files: Iterable<File>): NamedFile[] {
  const wanted = [...files].filter(({ webkitRelativePath }) => !isHidden(webkitRelativePath));
  const all = wanted.map((file) => ({ name: file.webkitRelativePath || file.name, read: async () => file }));
  return wanted[0]?.webkitRelativePath ? inNaturalOrder(all) : all;
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const read = () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), read }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found = [] as NamedFile[][];
  // Each call gives only the next hundred or so.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!more.length) return found.flat();
    found.push(...(await Promise.all(more.filter(({ name }) => !isHidden(name)).map(filesIn))));
  }
}

async function filesUnder(folder: FileSystemDirectoryHandle, path = folder.name): Promise<NamedFile[]> {
  const found: NamedFile[][] = [];
  for await (const handle of folder.values()) {
    const name = `${path}/${handle.name}`;
    if (isHidden(handle.name)) continue;
    found.push(handle.kind === "file" ? [{ name, read: () => handle.getFile() }] : await filesUnder(handle, name));
  }
  return found.flat();
}

type WithHandle = { getAsFileSystemHandle?(): Promise<FileSystemDirectoryHandle> };

/** In a page on disk, Chromium cannot read a folder's entries, but it can read its handle. */
function filesInFolder(item: DataTransferItem & WithHandle, entry: FileSystemEntry): Promise<NamedFile[]> {
  return location.protocol === "file:" && item.getAsFileSystemHandle
    ? item.getAsFileSystemHandle().then(filesUnder)
    : filesIn(entry);
}

/** Must be called within the event, after which a transfer is empty. Nothing, if it holds no files. */
export function filesOf(transfer: DataTransfer): Promise<NamedFile[]> | undefined {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const lists = items.map(async (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) return inNaturalOrder(await filesInFolder(item, entry));
    return named(file ? [file] : []);
  });
  return items.length ? Promise.all(lists).then((all) => all.flat()) : undefined;
}
