<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { Layout, Remark } from '@shared/league/readings'
import type { Capped } from '@shared/protocol/imports'
import ImportRemarks from './ImportRemarks.vue'

defineProps<{ problems: Capped<Remark>; layout: Layout }>()
</script>

<template>
  <section class="stack" aria-label="Problems">
    <h3>{{ counted(problems.count, 'problem') }}</h3>
    <p class="hint">
      If a column is misread, change it above. Otherwise correct the file and choose it again.
    </p>
    <ImportRemarks :remarks="problems" :layout="layout" />
  </section>
</template>

<style scoped>
h3 {
  color: var(--danger);
}
</style>
