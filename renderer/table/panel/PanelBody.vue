<template>
  <div class="panel-body">
    <div class="rulings"><slot /></div>
    <div class="stack"><slot name="next" /></div>
  </div>
</template>

<style scoped>
/* Rulings at the top, and the next step pinned under them where the hand expects it. */
.panel-body {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.45rem;
  min-height: 0;
}

.rulings {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.55rem;
  min-height: 0;
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
  scrollbar-width: thin;
}
</style>
