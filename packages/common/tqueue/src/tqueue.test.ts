import fc from "fast-check";
import { expect, test } from "vitest";
import { Tqueue } from "./tqueue.ts";

const DEQUEUE = null;

test("agrees with a plain array, capacity included, after every operation", () => {
  const operations = fc.array(fc.option(fc.integer(), { nil: DEQUEUE, freq: 2 }), {
    maxLength: 150,
    size: "max",
  });
  fc.assert(
    fc.property(fc.array(fc.integer(), { maxLength: 40, size: "max" }), operations, (start, steps) => {
      const queue = new Tqueue();
      const model = [];
      let capacity = 1;
      for (const step of [...start, ...steps]) {
        if (step === DEQUEUE) {
          expect(queue.dequeue()).toBe(model.shift());
          if (model.length < capacity / 2) capacity = Math.max(1, capacity / 2);
        } else {
          if (model.length === capacity) capacity *= 2;
          model.push(step);
          queue.enqueue(step);
        }
        expect([[...queue], queue.size, queue.capacity, queue.isEmpty, queue.front, queue.back]).toEqual([
          model,
          model.length,
          capacity,
          model.length === 0,
          model[0],
          model.at(-1),
        ]);
      }
      for (let index = -model.length - 1; index <= model.length; index++) {
        expect(queue.at(index)).toBe(model.at(index));
      }
    }),
    { seed: 1 },
  );
});

test("a clone and an assigned queue are independent of their source", () => {
  const source = new Tqueue([1, 2, 3]);
  const clone = source.clone();
  const assigned = new Tqueue([9]).assign(source);
  source.dequeue();
  clone.enqueue(4);
  expect([[...source], [...clone], [...assigned]]).toEqual([
    [2, 3],
    [1, 2, 3, 4],
    [1, 2, 3],
  ]);
  expect(assigned.capacity).toBe(4);
});

test("assigning a queue to itself changes nothing", () => {
  const queue = new Tqueue([1, 2]);
  expect([...queue.assign(queue)]).toEqual([1, 2]);
});
