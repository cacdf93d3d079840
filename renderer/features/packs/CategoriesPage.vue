<script setup lang="ts">
import CategoryPacks from './CategoryPacks.vue'
</script>

<template>
  <section class="box stack">
    <h2>Categories for Call Me</h2>
    <CategoryPacks />
  </section>
</template>
