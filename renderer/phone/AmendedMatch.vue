<script setup lang="ts">
import type { Amendment } from '@shared/protocol/matches'
import { amendmentTitle } from '../ui/amendment'
import ResultLines from '../ui/ResultLines.vue'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'

defineProps<{ amendment: Amendment }>()
</script>

<template>
  <PhoneTask :title="amendmentTitle(amendment)" :hint="amendment.result?.title">
    <ResultLines v-if="amendment.result" :result="amendment.result" />
  </PhoneTask>
</template>
