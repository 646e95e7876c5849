#include "findings/page/figures.h"
#include "findings/page/html.h"
#include "render/tables/tables.h"

const char *const part_styles[PARTS] = {"work", "comm", "io", "diag", "other", "start", "end"};

/* A component's own time, outside the components within it, is often a wait for those. */
BudgetPart part_of(const Diagnosis *diagnosis, const Region *region) {
    if (!region)
        return PART_UNTIMED;
    if (region->phase == PHASE_START || region->phase == PHASE_END)
        return region->phase == PHASE_START ? PART_START : PART_END;
    bool holds_components = diagnosis->is_coupled && region->has_callees &&
                            names_component(path_name(region->times.path));
    bool is_unknown = region->meaning == MEANS_TOTAL || region->meaning == MEANS_LOOP ||
                      region->may_wait || holds_components;
    return region->class == CLASS_WORK && is_unknown ? PART_UNTIMED : (BudgetPart)region->class;
}

void draw_part_keys(Buffer *out, const bool has_part[PARTS]) {
    for (size_t i = 0; i < PARTS; i++) {
        BudgetPart part = parts_in_order[i];
        if (has_part[part])
            html_add_key(out, part_styles[part],
                         part == PART_UNTIMED ? "not known to be work" : part_names[part]);
    }
}

/* Where classes overlap they can exceed the run, and where there are only maxima work is unknown.
 */
void figure_budget(Buffer *out, const Diagnosis *diagnosis) {
    const Budget *budget = &diagnosis->budget;
    double whole = 0;
    for (BudgetPart part = 0; part < PARTS; part++)
        whole += fmax(0, budget->seconds[part]);
    if (!(budget->run_s > 0))
        return;
    double rest = budget->run_s - whole;
    whole = fmax(whole, budget->run_s);
    Buffer keys = {0};
    Box box = {0, 0, 0, 100};
    say(out, "<figure class=\"budget\"><svg role=\"img\" class=\"frames\">\n");
    for (size_t i = 0; i < PARTS; i++, box.x += box.width) {
        BudgetPart part = parts_in_order[i];
        bool is_rest = !is_known(budget->seconds[part]) && part == PART_WORK;
        double seconds = fmax(0, is_rest ? rest : budget->seconds[part]);
        const char *style = is_rest ? "idle" : part_styles[part];
        const char *name = is_rest ? "the rest" : part_names[part];
        box.width = 100 * seconds / whole;
        if (box.width < 0.5)
            continue;
        svg_add_rect(out, style, box, "%s: %s", name, SECONDS(seconds));
        say(&keys, "<span><i class=\"%s\"></i>%s %s<b>%.0f%%</b></span>", style, name,
            is_rest ? "" : part_bound(budget, part), budget_pct(budget, seconds));
    }
    say(out, "</svg><div class=\"across\"><span>0</span><span>%s</span></div></figure>\n",
        SECONDS(whole));
    say(out, "<p class=\"legend\">%s</p>\n", buffer_string(&keys));
    ARRAY_FREE(keys);
}
