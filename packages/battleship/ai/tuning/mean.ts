/** The mean and its standard error. */
export function meanWithError(values: readonly number[]): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return `${mean.toFixed(2)} ± ${(Math.sqrt(squares / (values.length - 1) / values.length)).toFixed(2)}`;
}
