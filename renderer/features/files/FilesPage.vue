<script setup lang="ts">
import BackupSection from './BackupSection.vue'
import ExportSection from './ExportSection.vue'
import ImportSection from './ImportSection.vue'
</script>

<template>
  <ImportSection />
  <ExportSection />
  <BackupSection />
</template>
