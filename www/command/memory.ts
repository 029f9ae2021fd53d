// How much memory the processes of a group hold. Only Linux tells it without a further program.
import { readdirSync, readFileSync } from "node:fs";

function bytesOf(id: string, group: number): number {
  try {
    // The name stands in brackets, and may hold any character. The state, the parent and the group follow it.
    const stat = readFileSync(`/proc/${id}/stat`, "utf8");
    const [, , itsGroup] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (Number(itsGroup) !== group) return 0;
    return 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1] ?? 0);
  } catch {
    // The process has ended meanwhile.
    return 0;
  }
}

/** That of the largest process. A sum would count the pages that they share many times. */
export function residentBytes(group: number): number {
  if (process.platform !== "linux") return 0;
  const ids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return Math.max(0, ...ids.map((id) => bytesOf(id, group)));
}
