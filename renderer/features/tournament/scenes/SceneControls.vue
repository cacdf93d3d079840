<script setup lang="ts">
import SummaryControls from '@renderer/features/screens/SummaryControls.vue'
import WallChoices from './SceneChoices.vue'
</script>

<template>
  <SummaryControls><WallChoices /></SummaryControls>
</template>
