import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support.mjs";

const { afterSlice, enqueue, enqueueFirst, flushWrites, inBatches, isSliceOver, throttleWrites } =
  await importSource("core/scheduler.ts");

function useUpSlice() {
  while (!isSliceOver());
}

test("timers run between slices, and cancelling stops the work there", async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort());
  await assert.rejects(inBatches(1000, 1, { signal: stop.signal }, useUpSlice), { code: "aborted" });
});

test("a job's follow-ups go first, and a slice's callbacks run before the next slice's jobs", async () => {
  const order = [];
  enqueue(() => {
    enqueueFirst(() => void order.push("follow-up"));
    afterSlice(() => order.push("after the slice"));
    useUpSlice();
  });
  await new Promise((done) => enqueue(() => done(order.push("second"))));
  assert.deepEqual(order, ["after the slice", "follow-up", "second"]);
});

test("writes that are asked for together are one, and a flush does not wait", () => {
  let writes = 0;
  const ask = throttleWrites(() => writes++, 60_000);
  for (const action of [ask, ask, flushWrites, flushWrites, ask, flushWrites]) action();
  assert.equal(writes, 2);
});
