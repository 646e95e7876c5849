#include "formats/gptl/rank.h"
#include "stream/tree.h"

typedef struct {
    GptlCall call;
    size_t next;       /* of the same caller, or NOT_FOUND */
    bool is_kept;      /* it closes no cycle */
    double calls_done; /* the share of its calls that the copies so far have had */
} Edge;

typedef enum { UNSEEN, OPEN, CLOSED } Visit;

typedef struct {
    size_t first_edge; /* to a callee, or NOT_FOUND */
    Visit visit;
    size_t height; /* the most levels below it */
    size_t callers;
    double time, calls; /* of the edges from those callers */
} Node;

typedef struct {
    Node *nodes; /* by row, and then one for the top level */
    size_t top;
    ARRAY(Edge) edges;
    GptlCopies *copies;
} Graph;

/* The edge goes before its caller's others. */
static size_t add_edge(Graph *graph, GptlCall call) {
    Node *caller = &graph->nodes[call.caller == NO_PARENT ? graph->top : call.caller];
    ARRAY_PUSH(graph->edges, (Edge){.call = call, .next = caller->first_edge});
    return caller->first_edge = graph->edges.count - 1;
}

/* Keeps an edge and those below it, unless they close a cycle or make a path too deep. The time of
 * a recursive call is in the outer call's already. */
static void keep_edge(Graph *graph, size_t index, size_t depth) {
    Edge *edge = &graph->edges.items[index];
    Node *node = &graph->nodes[edge->call.callee];
    if (node->visit == OPEN || depth + node->height >= DEPTH_MAX)
        return;
    edge->is_kept = true;
    node->callers++;
    node->time += edge->call.time;
    node->calls += edge->call.calls;
    if (node->visit == CLOSED)
        return;
    node->visit = OPEN;
    for (size_t i = node->first_edge; i != NOT_FOUND; i = graph->edges.items[i].next) {
        keep_edge(graph, i, depth + 1);
        size_t height = graph->nodes[graph->edges.items[i].call.callee].height + 1;
        if (graph->edges.items[i].is_kept && height > node->height)
            node->height = height;
    }
    node->visit = CLOSED;
}

/* Copies the callees of a node below one copy of it, which has this share of the node's calls. The
 * report does not say which of a timer's callers led to which of its callees. */
static bool copy_callees(Graph *graph, size_t caller, GptlCopy above, double calls_share) {
    for (size_t i = graph->nodes[caller].first_edge; i != NOT_FOUND;
         i = graph->edges.items[i].next) {
        Edge *edge = &graph->edges.items[i];
        const Node *node = &graph->nodes[edge->call.callee];
        if (!edge->is_kept)
            continue;
        double by_calls = node->callers > 1 ? edge->call.calls / node->calls : 1;
        double by_time = node->time > 0 ? edge->call.time / node->time : by_calls;
        /* Rounding the running total keeps the calls whole and their sum right. */
        double calls_before = round(edge->call.calls * edge->calls_done);
        edge->calls_done += calls_share;
        GptlCopy copy = {.row = edge->call.callee,
                         .depth = caller == graph->top ? 0 : above.depth + 1,
                         .share = above.share * by_time,
                         .calls = round(edge->call.calls * edge->calls_done) - calls_before,
                         .is_whole = above.is_whole && node->callers == 1};
        if (graph->copies->count == GPTL_COPIES_MAX)
            return false;
        ARRAY_PUSH(*graph->copies, copy);
        if (!copy_callees(graph, copy.row, copy, calls_share * by_calls))
            return false;
    }
    return true;
}

bool gptl_split(const Outline *outline, const GptlCalls *calls, const GptlMarks marks[],
                const double row_calls[], GptlCopies *copies) {
    const OutlineRow *rows = outline->rows.items;
    size_t count = outline->rows.count;
    Graph graph = {memory_allocate(count + 1, sizeof(Node)), count, .copies = copies};
    for (size_t i = 0; i <= count; i++)
        graph.nodes[i].first_edge = NOT_FOUND;
    for (size_t i = calls->count; i-- > 0;)
        if (calls->items[i].calls > 0)
            add_edge(&graph, calls->items[i]);
    for (size_t i = count; i-- > 0;)
        if (!marks[i].is_listed)
            add_edge(&graph, (GptlCall){rows[i].parent, i, row_calls[i], rows[i].incl});

    for (size_t i = graph.nodes[count].first_edge; i != NOT_FOUND; i = graph.edges.items[i].next)
        keep_edge(&graph, i, 0);
    /* A damaged list of callers can leave timers that no root leads to. */
    for (size_t i = 0; i < count; i++)
        if (graph.nodes[i].visit == UNSEEN)
            keep_edge(&graph,
                      add_edge(&graph, (GptlCall){NO_PARENT, i, row_calls[i], rows[i].incl}), 0);

    copies->count = 0;
    bool fits = copy_callees(&graph, count, (GptlCopy){.share = 1, .is_whole = true}, 1);
    ARRAY_FREE(graph.edges);
    free(graph.nodes);
    return fits;
}
