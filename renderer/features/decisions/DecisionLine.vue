<script setup lang="ts">
import { computed } from 'vue'
import type { Decision } from '@shared/protocol/decisions'
import { decisionDetail, decisionLines } from './wording'

const props = defineProps<{ decision: Decision }>()
const lines = computed(() => decisionLines(props.decision))
const detail = computed(() => decisionDetail(props.decision))
</script>

<template>
  <div class="decision">
    <p>
      {{ lines.subject }} · <b>{{ lines.outcome }}</b>
    </p>
    <p v-if="detail" class="hint">{{ detail }}</p>
  </div>
</template>

<style scoped>
.decision {
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
