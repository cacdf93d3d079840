<script setup lang="ts" generic="Item extends Remark">
import { lineNoun } from '@shared/protocol/import-summary'
import type { Layout, Remark } from '@shared/league/readings'
import type { Capped } from '@shared/protocol/imports'

defineProps<{ remarks: Capped<Item>; layout: Layout }>()
</script>

<template>
  <ul>
    <li v-for="(remark, index) in remarks.first" :key="index">
      <span v-if="remark.line > 0" class="line">{{ lineNoun(layout) }} {{ remark.line }}</span>
      {{ remark.message }}
      <slot :remark="remark" />
    </li>
    <li v-if="remarks.count > remarks.first.length" class="hint">
      and {{ remarks.count - remarks.first.length }} more
    </li>
  </ul>
</template>

<style scoped>
.line {
  display: inline-block;
  min-width: 4.2rem;
  color: var(--muted);
  text-transform: capitalize;
}
</style>
