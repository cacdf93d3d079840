<script setup lang="ts">
import ExportSection from './ExportSection.vue'
import ImportSection from './ImportSection.vue'
</script>

<template>
  <ImportSection />
  <ExportSection />
</template>
