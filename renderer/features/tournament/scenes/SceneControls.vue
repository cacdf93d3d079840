<script setup lang="ts">
import SummaryControls from '@renderer/features/screens/SummaryControls.vue'
import SceneChoices from './SceneChoices.vue'
</script>

<template>
  <SummaryControls><SceneChoices /></SummaryControls>
</template>
