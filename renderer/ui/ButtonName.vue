<script setup lang="ts">
import { computed } from 'vue'
import { nameParts } from './name-parts'

/** A name on a button, cut short so that it still differs from those `among` which it stands. */
const props = defineProps<{ name: string; among: readonly string[] }>()
const parts = computed(() => nameParts(props.name, props.among))
</script>

<template>
  <template v-if="parts.length === 1"
    ><slot /> <bdi>{{ name }}</bdi></template
  >
  <span v-else class="line">
    <slot />
    <bdi class="parts" role="img" :aria-label="name" :style="{ '--shared': parts.length - 1 }">
      <span v-for="(part, index) in parts" :key="index">{{ part }}</span>
    </bdi>
  </span>
</template>

<style scoped>
.line {
  display: flex;
  align-items: center;
  gap: 0.25em;
}

.parts {
  --least: 1.7em;

  display: flex;
  flex: auto;
  min-width: 0;
}

.parts > span {
  overflow: hidden;
  min-width: var(--least);
  text-overflow: ellipsis;
  white-space: pre;
}

.parts > :last-child {
  flex: none;
  min-width: 0;
  max-width: calc(100% - var(--shared) * var(--least));
}
</style>
