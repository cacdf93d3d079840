<script setup lang="ts">
import { computed } from 'vue'
import PeoplePanel from '../people/PeoplePanel.vue'
import ChoosingControls from './ChoosingControls.vue'
import JudgingControls from './JudgingControls.vue'
import type { ChainlinkMatch } from './match'

const props = defineProps<{ match: ChainlinkMatch }>()
const phase = computed(() => props.match.view.table.phase)
</script>

<template>
  <PeoplePanel v-if="match.finished" :match="match" />
  <JudgingControls v-else-if="phase.kind === 'claimed'" :match="match" :claim="phase" />
  <ChoosingControls v-else :match="match" />
</template>
