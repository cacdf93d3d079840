<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { attempt, parseOrRefuse, Refusal } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { PRESETS } from '@shared/ranking/presets'
import { ruleSetSchema, type RuleSet } from '@shared/ranking/rule-set'
import { howItIsDecided } from '@shared/ranking/wording'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import { useDialogDraft } from '@renderer/link/draft'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import FileButton from '@renderer/ui/FileButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import CriteriaOrder from './CriteriaOrder.vue'
import { openRuleFile, saveRuleFile } from './rule-files'
import RuleFields from './RuleFields.vue'

const props = defineProps<{ rules: RuleSet }>()
const emit = defineEmits<{ use: [rules: RuleSet]; close: [] }>()
const room = useRoom()
const notices = useNotices()
const form = useTemplateRef('form')
const deleting = ref(false)
const { draft, close } = useDialogDraft('rule set', asOwn(props.rules), () => emit('close'))

const isOwner = computed(() => allowed('rules.save'))
/** The saved one that saving would replace. Under another name, it is a copy. */
const replaced = computed(() =>
  room.ruleSets.find(({ rules }) => isCalled(rules, draft.value.name)),
)
const sentence = computed(() => {
  const rules = ruleSetSchema.safeParse({ ...draft.value, name: props.rules.name }).data
  return rules && howItIsDecided(rules, rules.criteria)
})
const ignoresPoints = computed(
  () =>
    JSON.stringify(draft.value.matchPoints) !== JSON.stringify(props.rules.matchPoints) &&
    !draft.value.criteria.some(({ kind }) => kind === 'match-points'),
)

function isCalled(rules: RuleSet, name: string): boolean {
  return nameKey(rules.name) === nameKey(name)
}

/** A preset stays as it is, so a copy of one starts with a name that is free. */
function asOwn(rules: RuleSet): RuleSet {
  if (!Object.values(PRESETS).some((preset) => isCalled(preset, rules.name))) return rules
  for (let copy = 1; ; copy += 1) {
    const name = `Our ${rules.name}${copy > 1 ? ` ${copy}` : ''}`
    if (!room.ruleSets.some((saved) => isCalled(saved.rules, name))) return { ...rules, name }
  }
}

function checked(): RuleSet | undefined {
  if (!form.value?.reportValidity()) return undefined
  const rules = attempt(() => parseOrRefuse(ruleSetSchema, draft.value, 'The rule set'))
  if (!(rules instanceof Refusal)) return rules
  notices.report(rules)
  return undefined
}

async function use(andSave: boolean): Promise<void> {
  const rules = checked()
  if (!rules) return
  const fields = { ruleSetId: replaced.value?.id, rules }
  if (andSave && (await send('rules.save', fields)) === undefined) return
  emit('use', rules)
  close()
}

function saveAsFile(): void {
  const rules = checked()
  if (rules) saveRuleFile(rules)
}

async function open([file]: [File, ...File[]]): Promise<void> {
  try {
    draft.value = asOwn(await openRuleFile(file))
    notices.clear()
  } catch (error) {
    notices.report(error)
  }
}

async function remove(ruleSetId: string): Promise<void> {
  await send('rules.delete', { ruleSetId })
  deleting.value = false
}
</script>

<template>
  <ModalDialog title="Change the rule set" wide @close="close">
    <form ref="form" class="halves" @submit.prevent>
      <div class="stack">
        <label class="field">
          <span class="hint">Name</span>
          <input v-model="draft.name" dir="auto" autocomplete="off" required />
        </label>
        <RuleFields v-model="draft" />
      </div>
      <div class="stack">
        <h3 class="eyebrow">Ranked by, in order</h3>
        <CriteriaOrder v-model="draft.criteria" />
        <p v-if="ignoresPoints" class="warning" role="status">
          Nobody is ranked by these points until you add Points to this list.
        </p>
        <p>{{ sentence }}</p>
      </div>
    </form>
    <template v-if="deleting && replaced" #actions>
      <p class="grow">
        Delete <bdi>{{ replaced.rules.name }}</bdi> for good? Tournaments keep their own copies.
      </p>
      <KeyButton @press="deleting = false">Keep it</KeyButton>
      <KeyButton primary @press="remove(replaced.id)">Delete it</KeyButton>
    </template>
    <template v-else #actions>
      <div v-if="isOwner" class="row files">
        <FileButton label="Open a file" accept=".json" @files="open" />
        <KeyButton @press="saveAsFile">Save as a file</KeyButton>
        <KeyButton v-if="replaced" @press="deleting = true">Delete</KeyButton>
      </div>
      <KeyButton @press="close">Cancel</KeyButton>
      <KeyButton :primary="!isOwner" @press="use(false)">Use this once</KeyButton>
      <KeyButton v-if="isOwner" hotkey="Ctrl Enter" primary @press="use(true)">
        {{ replaced ? 'Replace the saved one' : 'Save and use' }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves :deep(.fields) {
  flex-wrap: wrap;
  align-items: end;
  column-gap: 0.7rem;
}

.halves :deep(.field) {
  gap: 0;
}

.halves :deep(legend) {
  padding: 0;
  font-weight: 600;
}

.files {
  flex-wrap: wrap;
  margin-inline-end: auto;
}
</style>
