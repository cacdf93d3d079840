<script setup lang="ts">
import { pauseWhileShown } from '@renderer/table/panel/pause'

// A player who has named their cards must not lose the turn to the referee's fingers.
pauseWhileShown()
</script>

<template>
  <p class="hint">The timer waits while cards are picked.</p>
</template>
