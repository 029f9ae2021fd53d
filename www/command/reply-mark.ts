/** A harness writes this on both its outputs after each request. On the standard one, its reply follows as JSON. */
export const REPLY_MARK = "<bfs-frontier reply>";
