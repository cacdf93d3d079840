<template>
  <g class="cross-hairs">
    <circle cx="50" cy="50" r="27" />
    <path d="M50 12v22m0 32v22M12 50h22m32 0h22" />
  </g>
</template>

<style scoped>
.cross-hairs {
  fill: none;
  stroke: #f2452f;
  stroke-linecap: round;
  stroke-width: 4.5;
}
</style>
