<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { usePages } from '@renderer/table/phone/pages'

/** Leads to what the guest should do now, while they are somewhere else. */
const pages = usePages()
</script>

<template>
  <div aria-live="assertive">
    <button
      v-if="pages.beckoning"
      type="button"
      class="primary"
      @click="pages.follow(pages.beckoning)"
    >
      {{ pages.beckoning.label }}
      <ArrowRight :stroke-width="3" />
    </button>
  </div>
</template>

<style scoped>
button.primary {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  width: 100%;
  border-radius: 0;
  text-align: start;
}

svg {
  flex: none;
}
</style>
