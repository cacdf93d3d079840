<script setup lang="ts">
import FitText from '@renderer/ui/FitText.vue'

defineProps<{ headline: string; detail?: string }>()
</script>

<template>
  <div class="big-message">
    <p class="headline"><FitText :text="headline" /></p>
    <p v-if="detail" class="detail"><FitText :text="detail" /></p>
  </div>
</template>

<style scoped>
.big-message {
  width: 100%;
  text-align: center;
}

.headline {
  --smallest: var(--text-m);

  color: var(--felt-accent);
  font-size: var(--text-xl);
  font-weight: 800;
}

.detail {
  font-size: var(--text-m);
}
</style>
