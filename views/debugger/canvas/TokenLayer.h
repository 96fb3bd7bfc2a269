#pragma once

#include "views/canvas/CanvasLayer.h"
#include "views/canvas/Scene.h"
#include "views/debugger/Debugger.h"

#include <QImage>
#include <QVariantAnimation>

namespace sluice {

/// The tokens of one workflow or version, on its canvas. It only watches: a token is where the engine has it at once,
/// and its dot catches up.
class TokenLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    /// Tokens that stand in the same place.
    struct Huddle {
        NodeIndex node = none;
        /// They queue on it; with `none`, they are in the node.
        FlowIndex flow = none;
        /// Oldest first, and where the first few stand. A crowd has only one place, for its count.
        std::vector<TokenId> tokens;
        std::vector<QPointF> places;
        std::vector<ProcessId> processes; ///< By place.
        /// How many are still on their way here.
        std::size_t arriving = 0;

        bool isCrowd() const { return places.size() < tokens.size(); }
    };

    /// It belongs to the view. `unitOf` says which unit of a program the view shows, if any.
    TokenLayer(Debugger& debugger, CanvasView& view, std::function<UnitIndex(const Program&)> unitOf);

    UnitIndex unit() const { return m_unit; }
    const std::vector<Huddle>& huddles() const { return m_huddles; }
    std::size_t movingCount() const { return m_flights.size(); }

    void emphasise(const std::string& id, Emphasis& emphasis) const override;
    void paintAbove(QPainter& painter, const CanvasView& view) const override;
    bool press(QPointF point, CanvasView& view) override;
    QString toolTipAt(QPointF point, const CanvasView& view) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Dot {
        ProcessId process;
        NodeIndex node;
        FlowIndex flow;
        double along; ///< On the flow.
        QPointF place;
        bool isMoving = false;
    };
    struct Flight {
        Path way;
        double length;
        ProcessId process;
    };

    void forgetProgram();
    void refresh();
    void gather(const Engine& engine);
    void place(Huddle& huddle, const Program& program);
    const Path* pathOf(const Program& program, FlowIndex flow) const;
    double perchOn(const Program& program, FlowIndex flow);
    void fly(const Engine& engine, bool goesForward);
    Path wayBetween(const Program& program, const Dot* earlier, const Dot& later) const;
    bool isMoving(const Token& token) const;
    void land();
    void findLights(const Session& session);
    const Huddle* huddleAt(QPointF point, TokenId& token) const;

    // TokenPainting.cpp
    void stampDisc(QPainter& painter, QPointF centre, ProcessId process) const;
    void paintHuddle(QPainter& painter, const Huddle& huddle, const State* state) const;
    void paintProgress(QPainter& painter, const Engine& engine) const;
    void paintLegend(QPainter& painter) const;

    Debugger& m_debugger;
    CanvasView& m_view;
    std::function<UnitIndex(const Program&)> m_unitOf;
    /// What the unit, the flows and the perches are of.
    std::shared_ptr<const Program> m_program;
    UnitIndex m_unit = none;
    std::unordered_map<std::string, FlowIndex> m_flows;
    std::unordered_map<FlowIndex, double> m_perches;

    std::uint64_t m_position = 0;
    std::vector<Huddle> m_huddles;
    /// By the token's number.
    std::unordered_map<Serial, Dot> m_dots;
    std::vector<Flight> m_flights;
    QVariantAnimation m_animation;

    /// The nodes and flows that stand out, each in its process's colour or, with `none`, for an incident.
    struct Light {
        ProcessId process;
        bool hasHalo;
    };
    std::unordered_map<std::string, Light> m_lights;
    bool m_showsAwaited = false;

    mutable std::unordered_map<ProcessId, QImage> m_sprites;
    mutable std::pair<double, QRgb> m_spriteLook;
};

} // namespace sluice
