export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

export const duration = (ms) => (ms < 999.5 ? `${Number(ms.toPrecision(3))} ms` : `${(ms / 1000).toPrecision(3)} s`);

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

export const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
