<template>
  <svg viewBox="0 0 200 112" aria-hidden="true">
    <circle class="metal" cx="100" cy="11" r="9" />
    <path class="metal" d="M10 102a90 84 0 0 1 180 0z" />
    <path class="shine" d="M29 84a74 68 0 0 1 40-46" />
    <rect class="metal" x="2" y="100" width="196" height="10" rx="5" />
    <path class="query" d="M87 54a13.5 13.5 0 1 1 20 12c-5 3-7 5-7 9m0 14v.1" />
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke-linecap: round;
}

.metal {
  fill: #cfd8df;
  stroke: var(--ink);
  stroke-width: 2;
}

.shine {
  stroke: white;
  stroke-width: 6;
}

.query {
  stroke: var(--ink);
  stroke-width: 9;
}
</style>
