#include "model/balance/box_search.h"

#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <exception>
#include <memory>
#include <numeric>

namespace steelyard {
namespace {

/// An exception cannot pass through NLopt's C code, so it is carried around it.
class BoxOptimiser {
public:
    BoxOptimiser(nlopt_algorithm algorithm, std::size_t dimensions, int mostEvaluations)
        : m_handle(nlopt_create(algorithm, static_cast<unsigned>(dimensions)), nlopt_destroy) {
        nlopt_set_lower_bounds1(handle(), 0);
        nlopt_set_upper_bounds1(handle(), 1);
        nlopt_set_maxeval(handle(), mostEvaluations);
    }

    nlopt_opt handle() const { return m_handle.get(); }

    BoxPoint minimise(BoxPoint point, const std::function<double(const BoxPoint&)>& height) {
        m_height = height;
        nlopt_set_min_objective(
            handle(),
            [](unsigned n, const double* x, double* /*gradient*/, void* self) {
                auto& own = *static_cast<BoxOptimiser*>(self);
                double result = 0;
                own.guarded([&] { result = own.m_height(inBox(x, n)); });
                return result;
            },
            this);
        double lowest = 0;
        // Whatever stops it, the point is the best that it has seen.
        nlopt_optimize(handle(), point.data(), &lowest);
        if (m_failure)
            std::rethrow_exception(m_failure);
        return inBox(point.data(), point.size());
    }

    void constrain(std::size_t count, const std::function<std::vector<double>(const BoxPoint&)>& constraints) {
        m_constraints = constraints;
        const std::vector<double> tolerances(count, 1e-9);
        nlopt_add_inequality_mconstraint(
            handle(), static_cast<unsigned>(count),
            [](unsigned m, double* result, unsigned n, const double* x, double* /*gradient*/, void* self) {
                auto& own = *static_cast<BoxOptimiser*>(self);
                std::fill_n(result, m, 0);
                own.guarded([&] { std::ranges::copy(own.m_constraints(inBox(x, n)), result); });
            },
            this, tolerances.data());
    }

private:
    static BoxPoint inBox(const double* x, std::size_t n) {
        BoxPoint point(x, x + n);
        for (double& coordinate : point)
            coordinate = std::isnan(coordinate) ? 0.5 : std::clamp(coordinate, 0.0, 1.0);
        return point;
    }

    void guarded(const std::function<void()>& work) {
        try {
            if (!m_failure)
                work();
        } catch (...) {
            m_failure = std::current_exception();
            nlopt_force_stop(handle());
        }
    }

    std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> m_handle;
    std::function<double(const BoxPoint&)> m_height;
    std::function<std::vector<double>(const BoxPoint&)> m_constraints;
    std::exception_ptr m_failure;
};

} // namespace

BoxPoint nearestFeasible(const BoxPoint& origin, BoxPoint start, std::size_t constraintCount,
                         const std::function<std::vector<double>(const BoxPoint&)>& constraints, double firstStep,
                         double tolerance, int mostEvaluations) {
    BoxOptimiser optimiser(NLOPT_LN_COBYLA, origin.size(), mostEvaluations);
    optimiser.constrain(constraintCount, constraints);
    nlopt_set_initial_step1(optimiser.handle(), firstStep);
    nlopt_set_xtol_abs1(optimiser.handle(), tolerance);
    return optimiser.minimise(std::move(start), [&origin](const BoxPoint& point) {
        return std::inner_product(point.begin(), point.end(), origin.begin(), 0.0, std::plus(),
                                  [](double a, double b) { return (a - b) * (a - b); });
    });
}

BoxPoint lowestNear(BoxPoint start, const std::function<double(const BoxPoint&)>& height, double firstStep,
                    int mostEvaluations) {
    BoxOptimiser optimiser(NLOPT_LN_NELDERMEAD, start.size(), mostEvaluations);
    nlopt_set_initial_step1(optimiser.handle(), firstStep);
    nlopt_set_xtol_abs1(optimiser.handle(), 0.002);
    return optimiser.minimise(std::move(start), height);
}

BoxPoint lowestAnywhere(std::size_t dimensions, const std::function<double(const BoxPoint&)>& height,
                        int mostEvaluations) {
    BoxOptimiser optimiser(NLOPT_GN_DIRECT_L, dimensions, mostEvaluations);
    nlopt_set_stopval(optimiser.handle(), 1e-12);
    return optimiser.minimise(BoxPoint(dimensions, 0.5), height);
}

} // namespace steelyard
