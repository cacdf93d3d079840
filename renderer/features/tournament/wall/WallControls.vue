<script setup lang="ts">
import SummaryControls from '@renderer/features/screens/SummaryControls.vue'
import WallChoices from './WallChoices.vue'
</script>

<template>
  <SummaryControls><WallChoices /></SummaryControls>
</template>
