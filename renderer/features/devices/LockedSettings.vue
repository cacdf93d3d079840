<script setup lang="ts">
import PinEntry from './PinEntry.vue'
</script>

<template>
  <section class="box stack">
    <h2>Settings are locked</h2>
    <PinEntry />
  </section>
</template>
