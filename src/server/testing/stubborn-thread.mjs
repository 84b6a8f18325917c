// A thread that never answers one task, fills its heap at another, and gives any other back.
export default (task) => {
  const hoard = [];
  while (task[0] === 'spin');
  while (task[0] === 'hoard') hoard.push(new Array(1_000_000).fill(0.5));
  return task;
};
